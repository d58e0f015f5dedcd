import "./confetti.css";
import { animate } from "./motion";

const COLOURS = ["#f2c552", "#fff3d1", "#e0644f", "#86bdf0", "#63c79b"];

/** Celebrates with a burst of paper from the middle of the screen. */
export function throwConfetti(delay = 0): void {
  for (let n = 0; n < 60; n++) {
    const scrap = document.createElement("i");
    scrap.className = "confetti";
    scrap.style.background = COLOURS[n % COLOURS.length] as string;
    const [across, up, spin] = [Math.random() * 2 - 1, Math.random(), Math.random() * 4 + 1];
    const pose = (share: number, y: number) =>
      `translate(${across * share * 60}vmin, ${y}vh) rotate3d(1, ${across}, 0.5, ${spin * share}turn)`;
    const frames = [
      { transform: pose(0, 0), opacity: 0, easing: "ease-out" },
      { opacity: 1, offset: 0.03 },
      { transform: pose(0.6, -8 - up * 30), offset: 0.3, easing: "ease-in" },
      { opacity: 1, offset: 0.8 },
      { transform: pose(1, 40), opacity: 0 },
    ];
    const flight = animate(scrap, frames, { duration: 1500 + up * 700, delay });
    if (!flight) return;
    flight.onfinish = () => scrap.remove();
    document.body.append(scrap);
  }
}
