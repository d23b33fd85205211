sashite::game! {
    #[game(widths = [3, 4, 3], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
