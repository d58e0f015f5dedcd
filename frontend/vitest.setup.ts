import { beforeEach, vi } from "vitest";

// No test sees the real date, not even while its file loads.
const standStillAtNoon = () => void vi.setSystemTime("2027-03-01T12:00:00Z");
standStillAtNoon();
beforeEach(standStillAtNoon);
