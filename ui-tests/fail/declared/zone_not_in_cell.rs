sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = sfen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", on = "4d-1c")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
