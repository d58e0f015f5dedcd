export * from "./dropAndKnockOut";
export * from "./game";
export * from "./position";
export * from "./series";
export * from "./tray";
