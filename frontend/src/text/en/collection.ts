import { count } from "../format";

export default {
  title: "Tables and dice",
  description:
    "Stars from the Knucklebones ladder earn tables and dice, for both games. They change only the look.",
  earning: "Earning stars",
  how: (second: string, third: string) =>
    `Win a match without hints for one star. An accuracy of ${second} earns two, and ${third} three. Your best match against each opponent counts.`,
  play: "Play for stars",
  parts: { table: "Tables", dice: "Dice" },
  names: {
    baize: "House table",
    harbour: "Harbour table",
    tavern: "Tavern table",
    teahouse: "Tea house table",
    palace: "Palace table",
    observatory: "Observatory table",
    ivory: "Ivory dice",
    cherry: "Cherry dice",
    jade: "Jade dice",
    ebony: "Ebony dice",
    amethyst: "Amethyst dice",
    opal: "Opal dice",
  },
  takes: (stars: number) => count(stars, "star", "stars"),
  toGo: (stars: number) => count(stars, "more star earns", "more stars earn"),
  complete: "All earned",
  earned: "You have earned",
  fresh: "New!",
  yours: "Yours",
  use: "Use",
  inUse: "In use",
  news: (prizes: number) =>
    `You have earned ${count(prizes, "prize", "prizes")}! Look in the Me tab.`,
};
