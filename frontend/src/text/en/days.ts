export default {
  today: "Today",
  yesterday: "Yesterday",
  earlier: "Earlier day",
  later: "Later day",
};
