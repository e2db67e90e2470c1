import { imitate } from "./dnd5e/data.js";

export default imitate(true);
