import path from "node:path";
import ts from "typescript";
import type { Sources } from "./program";

/** Lists files that import each other, however indirectly, and even if only for types. */
export function findCircles({ root, files, checker }: Sources): string[] {
  const importsOf = (file: ts.SourceFile): ts.SourceFile[] =>
    file.statements.flatMap((statement) => {
      const from =
        (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) && statement.moduleSpecifier;
      const target = from ? checker.getSymbolAtLocation(from)?.valueDeclaration : undefined;
      return files.filter((candidate) => candidate === target);
    });
  const circles: string[] = [];
  const done = new Set<ts.SourceFile>();
  const follow = (file: ts.SourceFile, trail: ts.SourceFile[]): void => {
    if (trail.includes(file)) {
      const names = [...trail.slice(trail.indexOf(file)), file].map(({ fileName }) => path.relative(root, fileName));
      circles.push(`These import each other: ${names.join(" > ")}`);
    } else if (!done.has(file)) {
      for (const next of importsOf(file)) follow(next, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of files) follow(file, []);
  return circles;
}
