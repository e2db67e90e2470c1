import path from "node:path";
import ts from "typescript";

/** A project's TypeScript, loaded once for all the checks that need its types. */
export interface Sources {
  root: string;
  files: ts.SourceFile[];
  checker: ts.TypeChecker;
}

export function loadSources(root: string): Sources {
  const config: unknown = ts.readConfigFile(path.join(root, "tsconfig.json"), (file) => ts.sys.readFile(file)).config;
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, options);
  const isSource = (file: string): boolean => path.relative(root, file).split(path.sep)[0] === "src";
  const files = fileNames.filter(isSource).flatMap((file) => program.getSourceFile(file) ?? []);
  return { root, files, checker: program.getTypeChecker() };
}

export function eachNode({ files }: Sources, visit: (node: ts.Node) => void): void {
  const walk = (node: ts.Node): void => {
    visit(node);
    ts.forEachChild(node, walk);
  };
  files.forEach(walk);
}

export function placeOf({ root }: Sources, node: ts.Node): string {
  const file = node.getSourceFile();
  return `${path.relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}
