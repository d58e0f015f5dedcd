/** The opponent that the queue gives when nobody is there. */
export default {
  name: "The computer",
  /** Inside a sentence. */
  mention: "the computer",
};
