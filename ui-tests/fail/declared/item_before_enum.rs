sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub const FILES: u8 = 4;

        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = (tiny::FILES, tiny::Kind::King);
}
