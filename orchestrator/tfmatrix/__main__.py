from tfmatrix.cli.main import main

main()
