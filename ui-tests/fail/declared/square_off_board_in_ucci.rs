sashite::game! {
    #[game(shape = [3, 3], notation = plain, squares = ucci)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::square!("a3");
}
