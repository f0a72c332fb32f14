//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// These are sweep.go and survey.go with a row, or a cell's costs, in one vector. They use
// the same names, and give the same results.

// swapLanes exchanges the two lanes of each 32 bits.
DATA swapLanes<>+0(SB)/8, $0x0504070601000302
DATA swapLanes<>+8(SB)/8, $0x0d0c0f0e09080b0a
GLOBL swapLanes<>(SB), RODATA|NOPTR, $16

// digitBits has bit i in lane i.
DATA digitBits<>+0(SB)/8, $0x0008000400020001
DATA digitBits<>+8(SB)/8, $0x0080004000200010
DATA digitBits<>+16(SB)/8, $0x0800040002000100
DATA digitBits<>+24(SB)/8, $0x8000400020001000
GLOBL digitBits<>(SB), RODATA|NOPTR, $32

#define ZERO Y15
#define ONES Y14
#define SWAP Y13
#define BAD Y12

// OTHER_WORDS gives each word of out the digits of the other three in x. It spoils t.
#define OTHER_WORDS(x, out, t) \
	VPSHUFD $0x4e, x, out; \
	VPOR    x, out, t;     \
	VPERMQ  $0x4e, t, t;   \
	VPOR    t, out, out

// OTHER_LANES does the same for the four lanes of each word.
#define OTHER_LANES(x, out, t) \
	VPSHUFB SWAP, x, out; \
	VPOR    x, out, t;    \
	VPSHUFD $0xb1, t, t;  \
	VPOR    t, out, out

// TALLY adds x to a tally.
#define TALLY(x, once, twice, t) \
	VPAND x, once, t;      \
	VPOR  t, twice, twice; \
	VPOR  x, once, once

// WITHOUT sets out to the digits that occur in some other member of a tally than x.
#define WITHOUT(x, once, twice, out) \
	VPANDN once, x, out; \
	VPOR   twice, out, out

// SPARE sets out to each lane of x without its least digit.
#define SPARE(x, out) \
	VPADDW ONES, x, out; \
	VPAND  x, out, out

// The frame has lists of 16 vectors, by the offset of a row. What belongs to a band is at its first row.
#define ALONE 0       // the candidates that no other cell of their row's segment has
#define ACROSS 512    // the candidates of the row's segments
#define SURE 1024     // the sure digits of those
#define DOWN 1536     // the band's segments of columns: their candidates,
#define DOWN_TWICE 1568 // those that they have twice,
#define DOWN_SURE 1600  // and their sure digits
#define BOX_ONCE 2048 // the tally of the sure digits of the band's rows
#define BOX_TWICE 2080

// func sweepAVX2(p, seen *position, grid *geometry, tell *news) bool
TEXT ·sweepAVX2(SB), 0, $2592-33
	MOVQ p+0(FP), DI
	MOVQ grid+16(FP), SI
	LEAQ 31(SP), R8
	ANDQ $~31, R8
	MOVQ geometry_span(SI), R9
	MOVQ R9, R10
	SHLQ $5, R9  // the bytes of a band
	IMULQ R9, R10 // and of all bands

	VPXOR          ZERO, ZERO, ZERO
	VPCMPEQW       ONES, ONES, ONES
	VBROADCASTI128 swapLanes<>(SB), SWAP
	VPXOR          BAD, BAD, BAD

again:
	// Cut. AX is the offset of a row, BX that of its band, and CX that of the next band.
	XORL  AX, AX
	VPXOR Y10, Y10, Y10 // Y10 and Y11 tally the columns
	VPXOR Y11, Y11, Y11

cutBand:
	MOVQ  AX, BX
	LEAQ  (AX)(R9*1), CX
	VPXOR Y5, Y5, Y5 // Y5 and Y6 tally the segments down, and Y7 has their placed digits
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	VPXOR Y8, Y8, Y8 // Y8 and Y9 tally the boxes by rows
	VPXOR Y9, Y9, Y9

cutRow:
	VMOVDQU  (DI)(AX*1), Y0
	SPARE(Y0, Y1)
	VPCMPEQW ZERO, Y1, Y1
	VPAND    Y0, Y1, Y1     // placed
	TALLY(Y0, Y5, Y6, Y2)
	VPOR     Y1, Y7, Y7
	OTHER_WORDS(Y0, Y2, Y3)
	VPANDN   Y0, Y2, Y3
	VMOVDQA  Y3, ALONE(R8)(AX*1)
	VPOR     Y2, Y0, Y0     // the segments across
	VMOVDQA  Y0, ACROSS(R8)(AX*1)
	TALLY(Y0, Y8, Y9, Y2)
	OTHER_WORDS(Y1, Y2, Y3)
	VPOR     Y2, Y1, Y1
	OTHER_LANES(Y0, Y2, Y3) // the rest of the row
	VPANDN   Y0, Y2, Y3
	VPOR     Y3, Y1, Y1
	VMOVDQA  Y1, SURE(R8)(AX*1)
	VPOR     Y2, Y0, Y0
	VPANDN   geometry_full(SI)(AX*1), Y0, Y0
	VPOR     Y0, BAD, BAD
	ADDQ     $32, AX
	CMPQ     AX, CX
	JB       cutRow

	VPBROADCASTQ geometry_boxed(SI), Y4
	VPANDN       geometry_full(SI)(BX*1), Y8, Y0
	VPAND        Y4, Y0, Y0
	VPOR         Y0, BAD, BAD
	TALLY(Y5, Y10, Y11, Y0)
	OTHER_WORDS(Y5, Y0, Y1)
	VPANDN       Y5, Y0, Y0
	VPAND        Y4, Y0, Y0
	VPOR         Y0, Y7, Y7
	VMOVDQA      Y5, DOWN(R8)(BX*1)
	VMOVDQA      Y6, DOWN_TWICE(R8)(BX*1)
	VMOVDQA      Y7, DOWN_SURE(R8)(BX*1)
	VPANDN       Y4, Y9, Y9 // the digits that a box has in one row at most
	VPXOR        Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	MOVQ         BX, AX

sureRow:
	VPAND   ACROSS(R8)(AX*1), Y9, Y0
	VPOR    SURE(R8)(AX*1), Y0, Y0
	VMOVDQA Y0, SURE(R8)(AX*1)
	TALLY(Y0, Y5, Y6, Y1)
	ADDQ    $32, AX
	CMPQ    AX, CX
	JB      sureRow

	VPAND   Y4, Y5, Y5
	VPAND   Y4, Y6, Y6
	VMOVDQA Y5, BOX_ONCE(R8)(BX*1)
	VMOVDQA Y6, BOX_TWICE(R8)(BX*1)
	CMPQ    AX, R10
	JB      cutBand

	VPANDN geometry_full(SI), Y10, Y0
	VPOR   Y0, BAD, BAD
	VPTEST BAD, BAD
	JNZ    tell
	VPXOR  Y8, Y8, Y8 // Y8 and Y9 tally the columns' sure digits
	VPXOR  Y9, Y9, Y9
	XORL   BX, BX

sureBand:
	VPANDN  DOWN(R8)(BX*1), Y11, Y0
	VPOR    DOWN_SURE(R8)(BX*1), Y0, Y0
	VMOVDQA Y0, DOWN_SURE(R8)(BX*1)
	TALLY(Y0, Y8, Y9, Y1)
	ADDQ    R9, BX
	CMPQ    BX, R10
	JB      sureBand

	// Eliminate.
	XORL  AX, AX
	VPXOR Y11, Y11, Y11 // lost

eliminateBand:
	LEAQ         (AX)(R9*1), CX
	VMOVDQA      DOWN_SURE(R8)(AX*1), Y0
	VMOVDQA      DOWN_TWICE(R8)(AX*1), Y1
	VPANDN       Y0, Y1, Y6 // hidden
	WITHOUT(Y0, Y8, Y9, Y5)
	OTHER_WORDS(Y0, Y1, Y2)
	VPBROADCASTQ geometry_boxed(SI), Y4
	VPAND        Y4, Y1, Y1
	VPOR         Y1, Y5, Y5
	VPOR         BOX_TWICE(R8)(AX*1), Y5, Y5 // banned
	VMOVDQA      BOX_ONCE(R8)(AX*1), Y7

eliminateRow:
	VMOVDQU  (DI)(AX*1), Y0
	VMOVDQA  SURE(R8)(AX*1), Y1
	OTHER_LANES(Y1, Y2, Y3)
	WITHOUT(Y1, Y7, Y5, Y3)
	VPOR     Y3, Y2, Y2 // all that is banned
	VPAND    ALONE(R8)(AX*1), Y1, Y1
	VPAND    Y0, Y6, Y3
	VPOR     Y3, Y1, Y1 // must
	SPARE(Y1, Y3)
	VPOR     Y3, BAD, BAD
	VPCMPEQW ZERO, Y1, Y3
	VPAND    Y0, Y3, Y3
	VPOR     Y3, Y1, Y1
	VPANDN   Y1, Y2, Y1 // left
	VMOVDQU  Y1, (DI)(AX*1)
	VPXOR    Y1, Y0, Y0
	VPOR     Y0, Y11, Y11
	VPCMPEQW ZERO, Y1, Y1
	VPAND    geometry_full(SI)(AX*1), Y1, Y1
	VPOR     Y1, BAD, BAD
	ADDQ     $32, AX
	CMPQ     AX, CX
	JB       eliminateRow
	CMPQ     AX, R10
	JB       eliminateBand

	VPTEST BAD, BAD
	JNZ    tell
	VPTEST Y11, Y11
	JNZ    again

tell:
	// Tell the news, a word for every four rows.
	MOVQ seen+8(FP), SI
	MOVQ tell+24(FP), DX
	XORL AX, AX
	MOVQ AX, (news_changed+24)(DX)
	MOVQ AX, (news_open+24)(DX)

// TWO_ROWS sets two registers to the 32 slots at an offset that are the same in seen, and not open.
#define TWO_ROWS(at, same, closed) \
	VMOVDQU   at(DI)(AX*1), Y0;          \
	VMOVDQU   (at+32)(DI)(AX*1), Y1;     \
	VPCMPEQW  at(SI)(AX*1), Y0, Y2;      \
	VPCMPEQW  (at+32)(SI)(AX*1), Y1, Y3; \
	VMOVDQU   Y0, at(SI)(AX*1);          \
	VMOVDQU   Y1, (at+32)(SI)(AX*1);     \
	VPACKSSWB Y3, Y2, Y2;                \
	VPERMQ    $0xd8, Y2, Y2;             \
	VPMOVMSKB Y2, same;                  \
	SPARE(Y0, Y2);                       \
	SPARE(Y1, Y3);                       \
	VPCMPEQW  ZERO, Y2, Y2;              \
	VPCMPEQW  ZERO, Y3, Y3;              \
	VPACKSSWB Y3, Y2, Y2;                \
	VPERMQ    $0xd8, Y2, Y2;             \
	VPMOVMSKB Y2, closed

// JOIN stores the opposite of two halves.
#define JOIN(low, high, to) \
	SHLQ $32, high; \
	ORQ  high, low; \
	NOTQ low;       \
	MOVQ low, to

tellWord:
	TWO_ROWS(0, BX, CX)
	TWO_ROWS(64, R8, R9)
	JOIN(BX, R8, news_changed(DX))
	JOIN(CX, R9, news_open(DX))
	ADDQ $8, DX
	ADDQ $128, AX
	CMPQ AX, R10
	JB   tellWord

	VPTEST BAD, BAD
	SETEQ  ret+32(FP)
	VZEROUPPER
	RET

// ADD_TO_HOUSE adds the costs in Y0 to the totals of the i-th house of the slot in AX.
#define ADD_TO_HOUSE(i) \
	MOVBLZX  (prices_houses+i)(SI)(AX*4), DX; \
	SHLL     $5, DX;                          \
	VPADDUSW (R8)(DX*1), Y0, Y1;              \
	VMOVDQA  Y1, (R8)(DX*1)

// KEEP_LEAST lowers best to x, if that is less.
#define KEEP_LEAST(x, best) \
	CMPL    x, best; \
	CMOVLCS x, best

// func surveyAVX2(p *position, open *slotSet, t *prices, houses int, out *outlook)
// The frame has a vector of totals for each of mostHouses.
TEXT ·surveyAVX2(SB), 0, $1600-40
	MOVQ    p+0(FP), DI
	MOVQ    t+16(FP), SI
	LEAQ    31(SP), R8
	ANDQ    $~31, R8
	VPXOR   ZERO, ZERO, ZERO
	VMOVDQU digitBits<>(SB), Y13
	MOVQ    houses+24(FP), AX
	SHLQ    $5, AX

clearHouse:
	VMOVDQA ZERO, -32(R8)(AX*1)
	SUBQ    $32, AX
	JNZ     clearHouse

	XORL R9, R9   // the first slot of a word of open
	XORL R10, R10 // size
	MOVL $-1, R11 // cell
	MOVQ open+8(FP), R12

openWord:
	MOVQ  (R12), BX
	TESTQ BX, BX
	JZ    nextWord

openSlot:
	TZCNTQ       BX, AX
	ADDQ         R9, AX
	MOVWLZX      (DI)(AX*2), CX
	POPCNTL      CX, CX
	MOVWLZX      prices_sizes(SI)(CX*2), DX
	ADDL         DX, R10
	VPBROADCASTW (DI)(AX*2), Y0
	VPBROADCASTW prices_widths(SI)(CX*2), Y1
	VPAND        Y13, Y0, Y0
	VPCMPEQW     Y13, Y0, Y0
	MOVQ         AX, DX
	SHLL         $5, DX
	VPMULHUW     prices_costs(SI)(DX*1), Y1, Y1
	VPAND        Y1, Y0, Y0
	ADD_TO_HOUSE(0)
	ADD_TO_HOUSE(1)
	ADD_TO_HOUSE(2)
	VEXTRACTI128 $1, Y0, X1
	VPADDUSW     X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDUSW     X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDUSW     X1, X0, X0
	VPSLLD       $16, X0, X1
	VPADDUSW     X1, X0, X0
	VMOVD        X0, DX
	MOVW         AX, DX
	KEEP_LEAST(DX, R11)
	BLSRQ        BX, BX
	JNZ          openSlot

nextWord:
	ADDQ $8, R12
	ADDQ $64, R9
	CMPQ R9, $256
	JB   openWord

	MOVQ out+32(FP), DI
	MOVL R10, outlook_size(DI)
	MOVL R11, outlook_cell(DI)

	// BX counts the houses in eights of digits.
	VPCMPEQW X14, X14, X14
	MOVQ     houses+24(FP), CX
	SHLQ     $4, CX
	XORL     BX, BX
	MOVL     $-1, R11

eightDigits:
	VPADDW      (R8)(BX*2), X14, X0
	VPHMINPOSUW X0, X0
	VMOVD       X0, DX
	ROLL        $16, DX
	ADDL        BX, DX
	KEEP_LEAST(DX, R11)
	ADDQ        $8, BX
	CMPQ        BX, CX
	JB          eightDigits

	MOVL R11, outlook_places(DI)
	VZEROUPPER
	RET
