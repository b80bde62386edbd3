import * as z from "zod";

type Node = z.core.JSONSchema.JSONSchema;

function hintOf({ description, minimum, maximum }: Node): string {
  const hints = [minimum !== undefined && maximum !== undefined && `${minimum} to ${maximum}.`, description];
  return hints.some(Boolean) ? ` // ${hints.filter(Boolean).join(" ")}` : "";
}

function typeOf(node: Node): string {
  if (node.enum) return node.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (node.anyOf) return node.anyOf.filter(({ type }) => type !== "null").map(typeOf).join(" | ");
  if (node.items) return `Array<${typeOf(node.items as Node)}>`;
  if (!node.properties) return [node.type].flat().filter((type) => type !== "null").join(" | ");
  const fields = Object.entries(node.properties as Record<string, Node>).map(([name, field]) =>
    `"${name}"${node.required?.includes(name) ? "" : "?"}: ${typeOf(field)},${hintOf(field)}\n`
  );
  return `{\n${fields.join("")}}`;
}

/** What a schema takes, written like a TypeScript type. Shown JSON Schema, a small model answers with JSON Schema. */
export function shapeOf(schema: z.ZodType): string {
  return typeOf(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}
