sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = sfen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::square!("a1");
}
