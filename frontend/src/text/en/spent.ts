export default {
  title: "Already played in this browser",
  text: "Without signing in there is one go a day, and this one now belongs to an account. Sign in to see yours, or to have your own go.",
  signIn: "Sign in",
  practise: "Practise",
};
