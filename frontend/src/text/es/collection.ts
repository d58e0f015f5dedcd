import type english from "../en/collection";
import { count } from "../format";

export default {
  title: "Mesas y dados",
  description:
    "Las estrellas del torneo de Knucklebones dan mesas y dados, para los dos juegos. Solo cambian el aspecto.",
  earning: "Las estrellas",
  how: (second, third) =>
    `Gana un duelo sin pistas y tendrás una estrella. Una precisión del ${second} da dos, y del ${third}, tres. Cuenta tu mejor duelo contra cada rival.`,
  play: "Ganar estrellas",
  parts: { table: "Mesas", dice: "Dados" },
  names: {
    baize: "Mesa de la casa",
    harbour: "Mesa del puerto",
    tavern: "Mesa de taberna",
    teahouse: "Mesa de té",
    palace: "Mesa de palacio",
    observatory: "Mesa de los astros",
    ivory: "Dados de marfil",
    cherry: "Dados cereza",
    jade: "Dados de jade",
    ebony: "Dados de ébano",
    amethyst: "Dados de amatista",
    opal: "Dados de ópalo",
  },
  takes: (stars) => count(stars, "estrella", "estrellas"),
  toGo: (stars) => `Con ${count(stars, "estrella", "estrellas")} más`,
  complete: "Todo conseguido",
  earned: "Has conseguido",
  fresh: "¡Novedad!",
  yours: "Disponible",
  use: "Usar",
  inUse: "En uso",
  news: (prizes) => `¡Tienes ${count(prizes, "premio", "premios")}! Mira en la pestaña Yo.`,
} satisfies typeof english;
