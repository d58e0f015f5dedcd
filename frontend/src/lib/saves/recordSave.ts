import * as v from "valibot";
import { createOwnSave, type OwnSave } from "./ownSave";

/** A person's save of records by id. One that cannot be read spoils none of the others. */
export interface RecordSave<T> extends OwnSave<Record<string, T>> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Record<string, T>>;
  /** A record never changes, so adding an id again does nothing. */
  add(id: string, record: T): void;
}

/** Unless it is told otherwise, the save is one that builds up over months. */
export function createRecordSave<T>(
  name: string,
  record: v.GenericSchema<unknown, T>,
  { id = v.string() as v.GenericSchema<string>, lasting = true } = {},
): RecordSave<T> {
  const schema = v.record(id, record);
  const save = createOwnSave<Record<string, T>>({
    name,
    schema,
    initial: {},
    perEntry: true,
    isEntry: (key, entry) => v.is(id, key) && v.is(record, entry),
    lasting,
  });
  return {
    ...save,
    name,
    schema,
    add: (id, record) => save.update((all) => (id in all ? all : { ...all, [id]: record })),
  };
}
