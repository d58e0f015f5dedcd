import type english from "../en/avatars";

export default {
  change: (now) => `Changer d’avatar (${now})`,
  title: "Choisissez votre avatar",
  initial: "Votre initiale",
  save: "Enregistrer",
  saved: "Avatar enregistré.",
  failed: "Impossible de charger les avatars",
  names: {
    badger: "Blaireau",
    bear: "Ours",
    bee: "Abeille",
    crab: "Crabe",
    deer: "Cerf",
    duck: "Canard",
    frog: "Grenouille",
    hare: "Lièvre",
    hedgehog: "Hérisson",
    lion: "Lion",
    octopus: "Pieuvre",
    panda: "Panda",
    penguin: "Manchot",
    pig: "Cochon",
    turtle: "Tortue",
    whale: "Baleine",
  },
} satisfies typeof english;
