export default {
  title: "This one rolled off the table",
  description: "There is no page at this address. Check the link, or pick a game.",
};
