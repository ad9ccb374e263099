//! `wavesmith completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{CommandLine, Status, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn execute(Arguments { shell }: Arguments) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), env!("CARGO_PKG_NAME"), &mut script);
    terminal::print(script).map(|()| Status::Success)
}
