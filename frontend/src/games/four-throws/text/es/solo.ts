import { formatNumber } from "../../../../text/format";
import type english from "../en/solo";

export default {
  daily: {
    title: "Cuatro Tiradas, los dados de hoy",
    description:
      "Juega el reto de hoy de Cuatro Tiradas, o enfréntate a seis rivales en Knucklebones. Gratis, en tu navegador y sin cuenta.",
    heading: "Reto libre",
    about: "Hoy todo el mundo tiene los mismos dados y un solo intento. Tú decides cuáles guardar.",
    skip: "Dados de hoy",
    practise: "Practicar",
  },
  practice: {
    title: "Practica Cuatro Tiradas",
    description: "Todos los turnos de Cuatro Tiradas que quieras, con dados nuevos cada vez.",
    heading: "Práctica",
    about: `Dados nuevos en cada turno, cuantas veces quieras. El juego perfecto promedia ${formatNumber(31.37, 2)}, y la guía te enseña cómo.`,
    again: "Otra vez",
  },
} satisfies typeof english;
