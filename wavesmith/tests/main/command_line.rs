//! What all subcommands share.

use libtest_mimic::Trial;

use crate::support::Sandbox;

pub fn trials() -> Vec<Trial> {
    trials![help_states_the_exit_statuses, a_wrong_call_exits_with_2, completions_know_the_flags]
}

fn help_states_the_exit_statuses() {
    let finished = Sandbox::new().wavesmith(&["--help"]);
    assert_eq!(finished.status, 0);
    assert!(finished.stdout.contains("Exit status:"), "{finished:?}");
}

fn a_wrong_call_exits_with_2() {
    let finished = Sandbox::new().wavesmith(&["frobnicate"]);
    assert_eq!(finished.status, 2);
    assert!(finished.stderr.contains("frobnicate"), "{finished:?}");
}

fn completions_know_the_flags() {
    let finished = Sandbox::new().wavesmith(&["completions", "bash"]);
    assert!(finished.status == 0 && finished.stdout.contains("--stop-at"), "{finished:?}");
}
