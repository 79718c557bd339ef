// npm runs scripts from the package's root; the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/replay-cli/dist/bin.js");
