import type english from "../en/tutorial";

export default {
  step: (step, steps, title) => `${step} sur ${steps} · ${title}`,
  lessons: {
    drop: {
      title: "Poser un dé",
      task: "Un dé par tour. Posez votre 4 dans l’une des trois colonnes de votre côté.",
      done: "Quatre points. Vos colonnes s’additionnent, et le plus haut total gagne.",
    },
    pair: {
      title: "Faire une paire",
      task: "Les dés identiques d’une colonne se multiplient. Posez ce 4 avec l’autre.",
      done: "Dans une paire, chaque dé compte double : deux 4 font 16 et deviennent dorés.",
    },
    knockOut: {
      title: "Éliminer",
      task: "Votre dé élimine ses jumeaux de la colonne d’en face. Visez ces 6 !",
      done: "Adieu les deux 6 et leurs 24 points. Vos dés peuvent subir le même sort.",
    },
    finish: {
      title: "Conclure",
      task: "La partie finit dès qu’un plateau est plein. Remplissez votre dernière case.",
      done: "Dans un brelan, chaque dé compte triple. Vous gagnez 56 à 37 !",
    },
  },
  missed: "C’est permis, mais une autre colonne fait bien mieux.",
  skip: "Passer",
  next: "Suivant",
  play: "Jouer",
} satisfies typeof english;
