export default {
  label: "Nickname",
  hint: (least: number, most: number) => `${least} to ${most} characters, in any script.`,
  tooShort: (least: number) => `A nickname needs at least ${least} characters.`,
  tooLong: (length: number, most: number) =>
    `That is ${length} characters. A nickname can have ${most} at most.`,
  unusable: "That nickname has hidden characters or too many symbols. Try a plainer one.",
};
