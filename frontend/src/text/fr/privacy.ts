import type english from "../en/privacy";

export default {
  title: "Confidentialité",
  description: "Ce que Dicehall conserve à votre sujet, combien de temps, et comment l’effacer.",
  lead: "Ni publicité, ni traceur, ni contenu chargé depuis d’autres sites. Voici ce que nous conservons.",
  device: "Sur votre appareil",
  deviceList: [
    "Vos parties, statistiques et réglages restent dans ce navigateur, jusqu’à ce que vous effaciez les données du site. Vos parties n’en sortent que si vous vous connectez et choisissez de les garder avec votre compte. Vous pouvez arrêter plus tard dans Statistiques.",
    "Chaque compte y a ses propres parties, avec ses choix à leur sujet et une empreinte de son adresse. La déconnexion les masque jusqu’à son retour, et propose de les retirer.",
    "Votre historique y nomme vos adversaires en ligne et les joueurs de vos jeux de table, tout comme un export. Un export contient aussi votre pseudo, vos rivaux, vos blocages et vos réglages de notification, ainsi que l’adresse, la cote et les clubs d’un compte.",
    "Il note si votre compte est dans un club. Une invitation à un club ouverte avant la connexion vous est reproposée pendant un jour.",
    "Il garde aussi une trace de vos 500 derniers matchs en ligne, son analyse de vos parties, et une copie du site pour jouer hors ligne.",
    "Pendant que vous attendez un code de connexion, le navigateur retient l’adresse saisie.",
    "Un cookie maintient votre session, et le navigateur retient votre pseudo jusqu’à la déconnexion. Le cookie n’est déposé que si vous vous connectez, ou si vous créez ou rejoignez un match en ligne ou une fête. Si vous vous connectez sans reprendre les matchs d’un invité, un second cookie garde cet invité jusqu’à votre déconnexion. Si le stockage du navigateur est plein ou bloqué, deux autres notent qui joue et si ses parties sont gardées avec son compte.",
  ],
  server: "Sur le serveur",
  serverText:
    "Seuls le jeu classé, les réponses d’un compte aux problèmes, les clubs, les matchs en ligne, les fêtes, les notifications et la progression gardée avec votre compte laissent une trace.",
  records: [
    {
      what: "Adresse e-mail et pseudo",
      why: "L’adresse sert uniquement à envoyer les codes et les e-mails de rappel que vous demandez.",
      until: "Jusqu’à la suppression du compte",
    },
    {
      what: "Codes de connexion",
      why: "Conservés sous forme d’empreinte, avec l’adresse de destination.",
      until: "10 minutes",
    },
    {
      what: "Sessions",
      why: "Une empreinte du cookie de chaque navigateur, avec ses dates de création et de dernier renouvellement.",
      until: "30 jours après la dernière utilisation, un an au plus",
    },
    {
      what: "Tours classés et classements",
      why: "Vos dés gardés et votre score pour chaque jour joué.",
      until: "35 jours après leur date",
    },
    {
      what: "Scores récents",
      why: "La liste qui sert à calculer vos totaux sur sept jours. Pour un membre de club, les anciens jours ne partent qu’au tour suivant, ou avec le compte.",
      until: "Six semaines après votre dernier tour",
    },
    {
      what: "Réponses aux problèmes",
      why: "Avec un compte : les cinq colonnes choisies chaque jour, et le nombre de bonnes réponses. Elles ne figurent dans aucun classement public. Pour un membre de club, les anciens jours ne partent qu’aux réponses suivantes, ou avec le compte.",
      until: "35 jours après leur date, ou jusqu’à la suppression du compte",
    },
    {
      what: "Clubs",
      why: "Le nom, l’invitation et le responsable de chaque club, ses membres par ordre d’arrivée, et ceux qui en ont été retirés sans y revenir.",
      until: "Jusqu’à la suppression du club ou au départ de son dernier membre",
    },
    {
      what: "Semaines passées d’un club",
      why: "Le rang et les résultats quotidiens de chaque membre, même après son départ. Si vous supprimez votre compte, vos lignes restent, sans nom.",
      until: "Aussi longtemps que le club",
    },
    {
      what: "Progression gardée avec votre compte",
      why: "Si vous choisissez de les garder : vos tours, parties, problèmes et erreurs rejouées, une fois terminés, avec leur heure. Y figurent les pseudos de vos adversaires en ligne et les noms saisis pour les jeux de table.",
      until: "Jusqu’à la suppression du compte",
    },
    {
      what: "Matchs",
      why: "Qui occupait chaque place, et ses coups. Votre liste de matchs dure jusqu’à deux semaines de plus.",
      until: "30 jours après la fin du match",
    },
    {
      what: "Fêtes",
      why: "Qui était l’hôte et qui a participé, avec une copie de chaque pseudo et avatar, leurs lancers et leurs scores. Votre liste de fêtes, et les lancers sans nom, durent jusqu’à 38 jours de plus.",
      until: "30 jours après la fin de la fête",
    },
    {
      what: "Cote",
      why: "Si vous jouez un match coté : votre cote, et la qualité de votre jeu dans vos 50 derniers matchs cotés.",
      until: "Jusqu’à la suppression du compte",
    },
    {
      what: "Place dans la file",
      why: "Pendant que vous cherchez un adversaire : le fait que vous attendez.",
      until: "15 secondes après la fin de l’attente",
    },
    {
      what: "Rivaux",
      why: "Les victoires, les nuls et les dix derniers résultats entre vous et chaque adversaire en ligne, et la date de votre dernier match. Personne d’autre ne les voit.",
      until: "Un an après votre dernier match ensemble, ou jusqu’à la suppression de l’un de vous",
    },
    {
      what: "Propositions et blocages",
      why: "Les personnes que vous avez bloquées et, entre vous et un autre joueur, les propositions en attente et l’heure du dernier refus.",
      until:
        "Un blocage, jusqu’à sa levée ou au départ de l’un de vous ; une proposition, deux semaines",
    },
    {
      what: "Notifications",
      why: "Si vous les activez : l’adresse de livraison et les clés que votre navigateur fournit pour elles, et leur langue. Celles d’une session expirée ne servent plus, et partent à votre prochaine connexion.",
      until: "Jusqu’à leur désactivation ou votre déconnexion",
    },
    {
      what: "E-mails de rappel",
      why: "Si vous les demandez : ce choix, leur langue, le secret de leur lien de désinscription, ainsi que l’heure et les matchs du dernier.",
      until: "Jusqu’à la suppression du compte",
    },
    {
      what: "Pseudo d’un invité",
      why: "Affiché dans les matchs et les fêtes où vous jouez sans compte.",
      until: "67 jours après votre dernière visite",
    },
    {
      what: "Exclusion",
      why: "Si l’exploitant vous exclut des classements : ce seul fait. Si vous supprimez le compte, l’exclusion reste sous une empreinte à clé de votre adresse, et passe à tout nouveau compte à cette adresse.",
      until: "Jusqu’à sa levée, ou un an après la suppression du compte",
    },
    {
      what: "Compteurs contre les abus",
      why: "Rangés sous votre identifiant aléatoire, ou sous une empreinte à clé de votre adresse e-mail ou IP, jamais sous l’adresse elle-même.",
      until: "Un jour au plus",
    },
    {
      what: "Connexions ouvertes",
      why: "Tant qu’une page attend des coups : son match ou sa fête, et la session qu’elle utilise.",
      until: "Jusqu’à la fermeture de la page, ou deux heures après une coupure",
    },
  ],
  afterwards:
    "Une donnée expirée cesse aussitôt de servir, et elle est effacée sous quelques jours. Les sauvegardes de l’exploitant peuvent la garder plus longtemps. Les journaux du jeu ne contiennent ni adresse, ni code, ni cookie, mais ceux de l’hébergeur peuvent noter les adresses IP. Un serveur sans e-mail affiche chaque code à la place, et garde chaque message un jour.",
  seen: "Qui voit quoi",
  seenList: [
    "Finir un tirage classé montre votre pseudo et votre score à tout le monde.",
    "Après dix matchs cotés, le classement montre à tous votre pseudo et votre cote. Un match coté montre votre cote et la qualité de votre jeu à toute personne ayant son lien.",
    "Dans une salle réservée aux adresses d’une organisation, seuls ses comptes voient les classements.",
    "Toute personne ayant le lien d’un match ou d’une fête peut en voir les pseudos et le déroulement. Une fête terminée garde le pseudo que vous y aviez.",
    "Vos rivaux et les membres de vos clubs peuvent vous proposer un match, sauf si vous les bloquez. Personne n’est prévenu d’un blocage.",
    "Les membres de vos clubs voient votre pseudo, vos scores classés et votre nombre de problèmes résolus, jour par jour. Chacun peut partager un classement sous forme de texte.",
    "Toute personne ayant l’invitation d’un club en voit le nom et le nombre de membres, et peut y entrer. Un nouveau membre voit aussi les semaines passées.",
    "La progression gardée avec votre compte n’est montrée à personne d’autre, et n’entre dans aucun classement.",
    "Une notification passe par le service de l’éditeur de votre navigateur, comme Google, Apple, Mozilla ou Microsoft. Elle est chiffrée : ce service voit quand elle est envoyée, mais pas ce qu’elle dit.",
    "Aucun joueur ne voit votre adresse e-mail. Le service qui achemine vos codes et vos e-mails de rappel la voit, et peut noter une adresse qui rejette le courrier.",
  ],
  erase: "Tout effacer",
  eraseList: [
    "Supprimer votre compte efface aussitôt votre adresse, votre pseudo, votre cote et vos réponses aux problèmes, vous retire des classements et ferme toutes vos sessions.",
    "Cela arrête vos notifications et vos e-mails de rappel, et efface vos blocages, ceux qui vous visent, et vos scores contre vos rivaux, des deux côtés. Effacer un pseudo d’invité en fait autant.",
    "Cela vous retire de vos clubs, et le membre le plus ancien reprend ceux dont vous êtes responsable. La progression gardée avec votre compte est effacée, sous dix minutes si elle est longue. Chaque appareil garde sa copie, masquée, sauf si vous l’en retirez.",
    "Cela vous retire de vos fêtes, qui continuent sans vous. Vos scores y restent, sans nom ni avatar. Effacer un pseudo d’invité en fait autant.",
    "Vos anciens matchs restent, sans nom, jusqu’à leur expiration, chacun avec ses coups et le score du moment. L’identifiant aléatoire du compte est noté, pour qu’aucune sauvegarde ne le rétablisse.",
    "Si vous avez joué ce jour-là, une empreinte à clé de votre adresse reste jusqu’à la clôture de la journée, pour que personne n’ait de second essai.",
    "En cas d’exclusion des classements, cette empreinte reste un an, avec l’exclusion.",
    "Pour emporter d’abord votre progression, exportez-la depuis les Statistiques.",
  ],
  toAccount: "Votre compte, ou votre pseudo d’invité, se trouve dans l’onglet Moi.",
  byCode: {
    title: "Supprimer un compte qui ne peut plus se connecter",
    text: "Cette salle n’admet que les adresses de son organisation. Si vous y avez créé un compte avec une autre, demandez un code pour le supprimer.",
    sent: (email) =>
      `Si ${email} a un compte ici, un code est en route. Il est valable 10 minutes.`,
    final: "Le compte sera supprimé comme décrit plus haut. C’est définitif.",
    again: "Redemander un code",
    deleted: "Votre compte est supprimé. Votre adresse et votre pseudo sont effacés.",
  },
  contact: {
    title: "Qui gère cette salle",
    text: "Tout le monde peut héberger Dicehall. Pour toute question sur vos données ici, écrivez à l’exploitant :",
    none: "Tout le monde peut héberger Dicehall, et l’exploitant de cette salle n’a laissé aucun contact. Demandez à la personne qui vous a donné l’adresse.",
  },
} satisfies typeof english;
