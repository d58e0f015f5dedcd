import type { Data } from "../../net/types";

export type Club = Data<"GET /clubs/{id}">;
export type Member = Club["members"][number];
export type ListedClub = Data<"GET /me/clubs">["clubs"][number];
export type Week = Data<"GET /clubs/{id}/weeks/{monday}">;
export type PastWeek = Data<"GET /clubs/{id}/weeks">["weeks"][number];
export type Row = Week["dice"][number];

/** A week's two tables. */
export const GAMES = ["dice", "puzzles"] as const;
export type Game = (typeof GAMES)[number];
