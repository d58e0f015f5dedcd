import { createStore } from "../store";
import { keyOf, type Owner, owner } from "./owner";
import { createSave, type Save, type SaveOptions } from "./save";

/** The save of whoever is here at each call. */
export interface OwnSave<T> extends Save<T> {
  of(whose: Owner): Save<T>;
}

/** A save that each person has one of. Its listeners also hear when the person changes. */
export function createOwnSave<T>(options: SaveOptions<T>): OwnSave<T> {
  const saves = new Map<Owner, Save<T>>();
  const changes = createStore(null);
  const tell = () => changes.update(() => null);
  owner.subscribe(tell);

  function of(whose: Owner): Save<T> {
    let save = saves.get(whose);
    if (!save) {
      save = createSave(options, () => keyOf(options.name, whose));
      save.subscribe(tell);
      saves.set(whose, save);
    }
    return save;
  }

  const here = () => of(owner.read());
  return {
    of,
    subscribe: changes.subscribe,
    read: () => here().read(),
    update: (change) => here().update(change),
    unreadableKeys: () => here().unreadableKeys(),
    fault: () => here().fault(),
    isStored: () => here().isStored(),
    erase: () => here().erase(),
    key: () => here().key(),
  };
}
