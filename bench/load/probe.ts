// Loaded into each server's process, to tell what it has used and to end it if the benchmark dies.
process.on("message", () => process.send?.(process.resourceUsage()));
process.on("disconnect", () => process.exit());
