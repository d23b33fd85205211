//! Real position files compile, and lose nothing.

#[cfg(corpus)]
mod checks;
#[cfg(corpus)]
mod games;
#[cfg(corpus)]
mod layouts;
#[cfg(corpus)]
mod move_slips;
#[cfg(corpus)]
mod own_fen;
#[cfg(corpus)]
mod perft;

fn main() {
    #[cfg(corpus)]
    checks::run();
    #[cfg(corpus)]
    layouts::run();
    #[cfg(corpus)]
    games::run();
    #[cfg(corpus)]
    own_fen::run();
    #[cfg(not(corpus))]
    println!("skipped: there is no ../shared/corpus beside the repository");
}
