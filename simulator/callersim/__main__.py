from callersim.cli import main

main()
