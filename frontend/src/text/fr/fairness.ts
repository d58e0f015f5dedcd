import type english from "../en/fairness";

export default {
  title: "Dés équitables",
  description:
    "Vérifiez dans votre navigateur que les dés du tirage classé étaient fixés par la date et la clé de la salle.",
  heading: "Dés équitables",
  lead: "Les dés du tirage classé découlent de la date et de la clé de la salle. Votre navigateur peut vérifier toute journée close.",
  day: {
    title: "Vérifier un jour",
    otherDiceSeen:
      "Le tour enregistré par ce navigateur ce jour-là avait d’autres dés. Demandez pourquoi à l’exploitant.",
    notADay:
      "Le jour du lien n’est pas une date comme 2027-03-01 : voici la dernière journée close.",
    open: {
      title: "Encore secret",
      text: "La preuve d’une journée est publiée à sa clôture, le lendemain à 0 h 10 UTC.",
    },
    neverDealt: {
      title: "Pas de dés ce jour-là",
      text: "Aucun tirage n’a eu lieu ce jour-là. Essayez-en un autre.",
    },
    failed: "La preuve n’a pas pu se charger",
    dice: "Les 16 premiers dés du jour, dans l’ordre de lecture. Tout le monde a commencé par les quatre premiers, puis chaque lancer a pris les suivants, de gauche à droite.",
    details: "Voir la preuve",
    message: "Message signé",
    signature: "Signature",
  },
  checks: {
    rightDay: {
      yes: "Le message signé porte bien cette date.",
      no: "Le message signé n’est pas celui de ce jour. Ne vous fiez pas à ces dés, et prévenez l’exploitant.",
    },
    signed: {
      yes: "La signature est authentique.",
      no: "La signature n’est pas authentique. Ne vous fiez pas à ces dés, et prévenez l’exploitant.",
    },
    sameKey: {
      yes: "Elle vient de la clé mémorisée par ce navigateur.",
      no: "La clé de ce jour n’est pas celle que ce navigateur a mémorisée. Demandez pourquoi à l’exploitant.",
    },
    ownDice: {
      yes: "Votre tour de ce jour-là a bien été joué avec ces dés.",
      no: "Votre tour de ce jour-là a d’autres dés que ceux-ci. Demandez pourquoi à l’exploitant.",
    },
  },
  key: {
    title: "La clé de la salle",
    same: (since) =>
      `Ce navigateur a noté la clé le ${since}, et vous avertira ici si elle change.`,
    changed: (since) =>
      `La clé a changé depuis que ce navigateur l’a notée, le ${since}. Une autre clé donne d’autres dés : demandez pourquoi à l’exploitant.`,
    fingerprint: "Empreinte de la clé (SHA-256)",
    newFingerprint: "Clé actuelle",
    oldFingerprint: "Clé mémorisée",
    download: "Télécharger la clé",
    accept: "Mémoriser la nouvelle clé",
  },
  how: "Comment ça marche",
  steps: [
    "La salle signe chaque date avec sa clé privée. Une clé et une date donnent une seule signature.",
    "Les dés du jour sont calculés à partir de cette signature, les mêmes pour tous.",
    "La signature reste secrète pendant la journée, et elle est publiée à sa clôture.",
    "Votre navigateur vérifie la signature avec la clé publique, puis refait le tirage.",
  ],
  terminal:
    "Pour vérifier sans vous fier à cette page, utilisez un terminal. Ajoutez --key FICHIER pour imposer une clé.",
  limits: "Ce que cela ne prouve pas",
  limitList: [
    "L’exploitant de la salle détient la clé : il peut donc connaître les dés d’un jour à l’avance.",
    "Il pourrait obtenir d’autres dés en changeant de clé. Ce navigateur ne remarque que les changements faits après sa première visite de cette page.",
    "Une clé fabriquée malhonnêtement pourrait admettre plusieurs signatures pour une date, sans qu’aucune vérification le montre ici.",
    "Avec deux adresses e-mail, on peut repérer les dés du jour avec l’une et les jouer avec l’autre. L’exploitant peut démasquer la plupart de ceux qui en font une habitude, mais pas ceux qui le font de temps en temps.",
    "La preuve porte sur les dés, pas sur les classements. Elle ne montre pas que le score d’un autre joueur est mérité.",
  ],
  others: "Les autres jeux",
  otherList: [
    "Un match entre amis scelle ses dés au départ, et votre navigateur les vérifie à la fin. Qui joue un défi avant de l’envoyer peut écarter les mauvais tirages.",
    "Les dés du tirage libre ne dépendent que de la date. Tout le monde peut les calculer : il n’est donc jamais classé.",
    "Les parties sur votre appareil utilisent son générateur aléatoire sécurisé. L’ordinateur ne voit aucun dé à l’avance.",
  ],
} satisfies typeof english;
