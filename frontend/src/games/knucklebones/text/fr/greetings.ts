import type english from "../en/greetings";

export default {
  novice: {
    named: (name) => `${name} ! Votre place est là !`,
    plain: ["Bonjour ! J’ai astiqué les dés.", "Oh ! Je peux jouer, moi aussi ?"],
  },
  apprentice: {
    named: (name) => `${name}, hein ? Prenez une caisse.`,
    plain: ["Salut. Jolis dés, dites donc.", "Promis, je garde mes pattes ici."],
  },
  player: {
    named: (name) => `${name} ! On n’attendait que vous.`,
    plain: ["M’accordez-vous cette danse ?", "J’ai mis mon plus beau nœud."],
  },
  expert: {
    named: (name) => `${name}, je présume.`,
    plain: ["Prenez place. Je sommeillais.", "Ah, mon rendez-vous du soir."],
  },
  master: {
    named: (name) => `Bonsoir, ${name}. Une tisane ?`,
    plain: ["Entrez. Attention aux livres.", "La nuit est jeune, elle."],
  },
  oracle: {
    named: (name) => `Douce nuit, ${name}.`,
    plain: ["J’ai veillé toute la nuit.", "Venez, au clair de la lune."],
  },
} satisfies typeof english;
