export * from "./game";
export * from "./notation";
export * from "./position";
export * from "./series";
export * from "./tray";
