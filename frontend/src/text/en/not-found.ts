import { section } from "../catalogue";

export default section("not-found", {
  title: "This one rolled off the table",
  description: "There is no page at this address. Check the link, or pick a game.",
});
