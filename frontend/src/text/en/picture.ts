export default {
  title: "Share your picture",
  drawing: "Drawing your picture…",
  save: "Save the picture",
  saved: "The picture is in your downloads.",
  shareText: "Share the text",
  copyText: "Copy the text",
  points: "points",
  solved: "solved",
  right: "solved",
  wrong: "missed",
  motto: "Your turn to roll",
};
