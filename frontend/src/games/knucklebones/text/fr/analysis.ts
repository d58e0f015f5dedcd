import type english from "../en/analysis";

const TRAYS = { mine: "votre plateau", theirs: "l’autre plateau" };

export default {
  title: "Table d’analyse de Knucklebones",
  description:
    "Composez une position de Knucklebones et voyez les chances de victoire de chaque colonne.",
  heading: "Table d’analyse",
  brush: "Choisissez un dé, puis une colonne",
  eraser: "Retirer un dé",
  hand: "Votre dé en main",
  place: (face, side, column) => `Poser un ${face} dans la colonne ${column} de ${TRAYS[side]}`,
  remove: (side, column) => `Retirer un dé de la colonne ${column} de ${TRAYS[side]}`,
  chances: "Vos chances de victoire",
  full: "Pleine",
  level: "Rien à choisir ici : toutes les colonnes libres se valent.",
  waiting: "Les chances s’afficheront dès que la position sera possible.",
  note: "Ce sont les estimations de l’Oracle si les deux camps jouent au mieux. Un nul compte pour moitié.",
  notation: "La position en texte",
  notationHint: "Votre plateau, l’autre plateau, puis votre dé. 0 est une colonne vide.",
  swap: "Inverser",
  clear: "Vider",
  faults: {
    shape: "Écrivez deux plateaux de trois colonnes et un dé, comme 35-0-66 2-44-0 5.",
    face: (found) => `« ${found} » n’est pas une face de 1 à 6. Un 0 seul est une colonne vide.`,
    die: (found) => `Le dé en main doit aller de 1 à 6, pas « ${found} ».`,
    overfull: (side, column) =>
      `La colonne ${column} de ${TRAYS[side]} ne peut pas contenir plus de trois dés.`,
    sharedFace: (face, column) =>
      `Les deux camps ne peuvent pas avoir un ${face} en colonne ${column} : l’un aurait éliminé l’autre.`,
    finished: (side) => `Si ${TRAYS[side]} était plein, la partie serait finie.`,
  },
} satisfies typeof english;
