import type english from "../en/problems";
import { count } from "../format";

export default {
  codes: {
    offline: "Vous êtes hors ligne. Reconnectez-vous au réseau, puis réessayez.",
    unreachable: "La salle ne répond pas. Vérifiez votre connexion, puis réessayez.",
    unavailable: "La salle est bondée. Réessayez dans un instant.",
    internal: "Un problème est survenu de notre côté. Réessayez dans un instant.",
    slow_down: "Trop de tentatives pour l’instant. Patientez un peu, puis réessayez.",
    invalid: "Le serveur n’a pas pu accepter la demande. Rechargez la page et réessayez.",
    too_large: "C’est trop long à envoyer. Raccourcissez et réessayez.",
    not_json: "Le serveur n’a pas pu lire la demande. Rechargez la page et réessayez.",
    cross_origin: "Cette adresse ne mène pas à la salle. Ouvrez Dicehall à son adresse habituelle.",
    not_found: "Il n’y a rien ici. C’est peut-être expiré : vérifiez le lien ou le jour.",
    cookies_needed: "Les cookies sont nécessaires. Autorisez-les pour ce site, puis réessayez.",
    bad_code: "Ce code est erroné, déjà utilisé ou expiré. Vérifiez-le, ou demandez-en un autre.",
    domain_forbidden: "Cette salle est réservée aux adresses e-mail de son organisation.",
    mail_failed:
      "L’e-mail n’a pas pu être envoyé. Vérifiez l’adresse, puis réessayez dans quelques minutes. Si l’échec persiste, elle est peut-être bloquée : prenez-en une autre, ou écrivez à l’exploitant (voir Confidentialité).",
    signed_out: "Votre session a pris fin. Reconnectez-vous pour continuer.",
    account_needed: "Le jeu classé demande un compte. Connectez-vous d’abord avec votre e-mail.",
    nickname_needed: "Choisissez d’abord un pseudo.",
    nickname_taken: "Ce pseudo est déjà pris. Essayez-en un autre.",
    nickname_forbidden: "Ce pseudo n’est pas autorisé ici. Essayez-en un autre.",
    stale: "Cette partie a avancé dans un autre onglet ou sur un autre appareil. Reprenez d’ici.",
    finished: "Cette partie est déjà terminée. En voici le résultat.",
    day_closed: "Cette journée est close. Les dés du jour vous attendent.",
    day_open: "Cette journée est encore en cours. Revenez après sa clôture, à 0 h 10 UTC.",
    full: "Les deux places sont prises. Créez votre propre match.",
    expired: "Le temps de ce match est écoulé. Créez-en un autre.",
    not_seated:
      "Vous n’avez pas de place dans ce match. Ouvrez-le là où vous l’avez rejoint, ou connectez-vous.",
    not_started: "Le match n’a pas commencé. Attendez votre adversaire.",
    not_your_turn: "C’est à votre adversaire de jouer. Attendez son coup.",
    not_finished: "Ce match est encore en cours. Terminez-le d’abord.",
    too_many_clubs: "Vous êtes déjà dans 10 clubs. Quittez-en un pour faire de la place.",
    not_owner: "Seul le responsable du club peut le faire.",
  },
  cannotSave:
    "La salle ne peut rien enregistrer pour l’instant. Réessayez plus tard, ou prévenez son exploitant.",
  accountsOnly: (email) =>
    `Les inscriptions sont suspendues pour aujourd’hui. Si ${email} a un compte, un code est en route. Sinon, réessayez demain.`,
  waitMinutes: (minutes) =>
    `Trop de tentatives pour l’instant. Réessayez dans ${count(minutes, "minute", "minutes")}.`,
  waitHours: (hours) =>
    `Trop de tentatives pour l’instant. Réessayez dans ${count(hours, "heure", "heures")}.`,
} satisfies typeof english;
