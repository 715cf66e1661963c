// Runs the test files that it is given in this one process, so that they share a browser.

import { describe } from "node:test";
import { pathToFileURL } from "node:url";
// Loaded outside any file's suite, so that it closes the browser after the last one.
import "./stage.js";

for (const file of process.argv.slice(2)) describe(file, () => import(pathToFileURL(file)));
