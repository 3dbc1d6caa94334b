use sconce::{Value, aoti, jit};
let x: Tensor = crate::given();
