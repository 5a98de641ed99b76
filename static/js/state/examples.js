// The supplied digits' small pictures.
import { pictureSource } from "../ui/thumbnails.js";

export const examplePixels = pictureSource("digit-reader", (n) => `held-out/${n}`, 4);
