sashite::game! {
    #[game(shape = [19, 19], notation = plain, squares = gtp)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::square!("I5");
}
