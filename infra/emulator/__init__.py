"""`make run-aws`: the whole stack on ministack, an emulator of AWS, deployed as it is to AWS."""
