action teleport(to: u64);
