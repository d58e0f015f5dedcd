import type english from "../en/party-end";
import { formatHalves, formatNumber, formatSigned } from "../format";

const place = (rank: number) => `${rank}${rank === 1 ? "re" : "e"} place`;

export default {
  youWon: "Vous remportez la fête !",
  won: (name) => `${name} remporte la fête`,
  over: "La fête est finie",
  podium: "Podium",
  place,
  points: (points) => `${formatHalves(points)} ${points < 2 ? "point" : "points"}`,
  more: (others) => `et ${formatNumber(others)} de plus`,
  youCame: (rank, players) => `Vous prenez la ${place(rank)} sur ${players}.`,
  youShare: (rank, players) => `Vous partagez la ${place(rank)} sur ${players}.`,
  standings: "Classement final",
  awards: {
    best: "Meilleur jeu",
    accuracy: (percent) => `${percent} de précision`,
    kindest: "Meilleurs dés",
    luck: {
      "four-throws": (luck) =>
        `${formatSigned(luck, 1)} ${Math.abs(luck) < 2 ? "point" : "points"} par tour`,
      knucklebones: (luck) =>
        `${formatSigned(luck, 1)} ${Math.abs(luck) < 2 ? "point" : "points"} de chances de victoire par partie`,
    },
  },
  tie: {
    title: "Le départage",
    rolled: (points) => `Égalité à ${points} : chacun a lancé quatre dés.`,
    roll: (number) => `Lancer ${number}`,
    skill: (points, name) =>
      `Égalité à ${points}. La précision départage, et ${name} a fait les meilleurs choix.`,
    seat: (points, name) =>
      `Égalité à ${points}, et en précision aussi. ${name} l’emporte pour avoir rejoint la fête en premier.`,
    noChoice: "Aucun choix",
    below: "À total égal, la meilleure précision passe devant.",
  },
  reviews: {
    title: { "four-throws": "Le bilan de vos tours", knucklebones: "Le bilan de vos parties" },
    accuracy: (percent) => `Votre précision sur toute la fête : ${percent}.`,
    round: (round) => `Manche ${round}`,
    against: (name) => `Contre ${name}`,
    won: "Victoire",
    lost: "Défaite",
    drawn: "Égalité",
    failed: "Les manches n’ont pas pu être chargées",
  },
  again: {
    play: "Rejouer",
    other: (game) => `Passer à ${game}`,
    ready: "La fête suivante est ouverte.",
    join: "Rejoindre la fête suivante",
    go: "Aller à la fête suivante",
    wait: "Si l’hôte ouvre une autre fête, elle apparaîtra ici.",
    own: "Ouvrir ma propre fête",
  },
  share: {
    eyebrow: (game) => `Fête ${game}`,
    iWon: (players) => `J’ai remporté une fête à ${players} !`,
    iCame: (rank, players) => `J’ai pris la ${place(rank)} sur ${players}.`,
  },
  fairness: {
    fair: {
      everyone:
        "Vérifié dans ce navigateur : les dés de chacun étaient fixés avant le début de la fête.",
      mine: "Vérifié dans ce navigateur : les dés de vos parties étaient fixés avant leur début.",
      top: "Vérifié dans ce navigateur : à la première table, les dés de la dernière partie étaient fixés avant son début.",
    },
  },
} satisfies typeof english;
