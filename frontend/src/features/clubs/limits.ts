export const MOST_MEMBERS = 100;
export const MOST_CLUBS = 10;
export const SHORTEST_NAME = 2;
export const LONGEST_NAME = 40;
