.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.rodata
start:
.byte 1, -1, 255, 'A', '\n', ';'
.short 0x1234, -2
.2byte 7
.long end - start, later * 2, . - start
.quad -5, 0xfedcba9876543210
.float 1.5, -0.1, inf
.double 1e-3
.ascii "a;b // c", "\t\x41\101\"\\"
.asciz "zero"
.uleb128 624485, 127, 128
.sleb128 -123456, 63, 64, -64, -65
.zero 3
.space 2, 0xee
.fill 2, 4, 0xbf800000
.fill 1, 8, 0x11223344
.fill 3
.balign 8, 0xcc
.byte 1
.p2align 4, , 3
.p2align 2
.org . + 3, 0x77
.pushsection .data
.long 0xdddddddd
.popsection
.section .other,"a",@progbits
.byte 9
.previous
end:
.set later, 21

; bytes .rodata 01ffff41 0a3b3412 feff0700 7f000000 2a000000 14000000 fbffffff ffffffff 10325476 98badcfe 0000c03f
; bytes .rodata cdccccbd 0000807f fca9f1d2 4d62503f 613b6220 2f2f2063 09414122 5c7a6572 6f00e58e 267f8001 c0bb783f
; bytes .rodata c00040bf 7f000000 eeee0000 80bf0000 80bf4433 22110000 00000000 00cccccc 01000000 777777
; bytes .data dddddddd
; bytes .other 09
