// What the server has told the script of verbs and faces, and the game as it last confirmed it.
import { byId, dataIn } from "../shared/dom.js";
import { newNames } from "../shared/preferences.js";

export const CHANNEL = "solitaire";

/** @type {{verbs: Record<string, string[]>, faces: string[], kinds: number[], names: string[]}} */
const { verbs, faces, kinds, names } = dataIn("for-script");
const places = Object.fromEntries(faces.map((face, place) => [face, place]));

/** The traits are the fields of Verb, in solitaire/actions.py.
 * @type {(verb: string, trait: string) => boolean} */
export const has = (verb, trait) => verbs[verb]?.includes(trait) ?? false;

/** @param {{face: string}} tile */
export const nameOf = ({ face }) => (newNames() ?? names)[places[face]];

/** @param {{face: string}} tile */
export const kindOf = ({ face }) => kinds[places[face]];

export function confirmed() {
  const node = byId("state");
  const { dataset } = node;
  return {
    version: node.getAttribute("value") ?? "",
    elapsed: Number(dataset.elapsed),
    shuffles: Number(dataset.shuffles),
    /** The step of the history that follows the last shuffle. */
    floor: Number(dataset.floor),
    started: "started" in dataset,
    paused: "paused" in dataset,
    solved: "solved" in dataset,
    playingSolution: "playingSolution" in dataset,
  };
}
