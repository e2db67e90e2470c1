import path from "node:path";
import { bundle } from "./release/bundle";

try {
  for (const file of bundle(process.cwd(), path.resolve("release"), process.env)) console.log(file);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
