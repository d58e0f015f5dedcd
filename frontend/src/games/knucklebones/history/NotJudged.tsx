import common from "../../../text/en/common";
import words from "../../../text/en/level";
import { Button } from "../../../ui/Button";

/** Says that the network could not be fetched, which only a first visit offline should meet. */
export function NotJudged({ retry }: { retry: () => void }) {
  return (
    <div class="stack" role="alert">
      <p>{words.notJudged}</p>
      <Button onClick={retry}>{common.retry}</Button>
    </div>
  );
}
