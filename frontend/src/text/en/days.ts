import { section } from "../catalogue";

export default section("days", {
  today: "Today",
  yesterday: "Yesterday",
  earlier: "Earlier day",
  later: "Later day",
});
