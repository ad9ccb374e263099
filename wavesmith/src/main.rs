//! The `wavesmith` command. It is the only part of the project that prints.

mod command;

fn main() -> std::process::ExitCode {
    command::main()
}
